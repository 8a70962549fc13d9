# An input for the ECS files of threat-intel.service. Add it to your own filebeat.yml.
filebeat.inputs:
  - type: filestream
    id: threat-intel
    paths:
      - /var/lib/threat-intel/findings/*.ecs.ndjson
    index: threat-intel-events

    # By default Filebeat knows a file by its first 1,024 bytes. It would wait for a smaller file to grow,
    # and could take a replayed file for one that it has read.
    file_identity.native: ~
    prospector.scanner.fingerprint.enabled: false

    # host.name is the host that a finding is about. The first setting stops Filebeat from writing its own
    # name there, and the tag stops the add_host_metadata processor of the default configuration.
    publisher_pipeline.disable_host: true
    tags: [forwarded]

    parsers:
      - ndjson:
          target: ""
          overwrite_keys: true
          add_error_key: true

    # With the event's id as the document's, a line that is sent twice is stored once.
    processors:
      - copy_fields:
          fields:
            - { from: event.id, to: "@metadata._id" }
