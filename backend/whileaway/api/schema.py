"""Prints the OpenAPI document, from which the front end's types are made."""

import sys

import msgspec
from litestar.openapi import OpenAPIConfig

from whileaway.api.routes import application
from whileaway.model.errors import Problem

if __name__ == "__main__":
    config = OpenAPIConfig("Whileaway", "1", operation_id_creator=lambda handler, *_: handler.handler_name)
    document = application(None, config).openapi_schema.to_schema()
    _, problem = msgspec.json.schema_components([Problem])  # the body of every error
    document["components"]["schemas"] |= problem
    sys.stdout.buffer.write(msgspec.json.format(msgspec.json.encode(document)))
