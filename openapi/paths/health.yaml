health:
  get:
    operationId: getHealth
    summary: Check connectivity
    description: Shows that the service can be reached. It needs no API key.
    tags: [Health]
    x-client-method: health
    x-envelope: plain
    security: []
    responses:
      "200":
        description: The service is up.
        content:
          application/json:
            schema: { $ref: ../components/schemas/common.yaml#/Health }
            example: { status: ok }
      "429": { $ref: ../components/responses.yaml#/RateLimited }
      default: { $ref: ../components/responses.yaml#/OtherError }
