RequestId:
  description: Identifies the request to the service's support. Any response may carry it.
  schema: { type: string }
  x-assumed: Response headers are not shown. This one is taken to identify the request.

RetryAfter:
  description: How long to wait, in seconds or as an HTTP date.
  schema: { type: string }
  x-assumed: Rate limits are not shown. A 429 may come with or without this header.
