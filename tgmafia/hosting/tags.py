"""The name under which a kind is stored, which is never its Python name."""

from msgspec import Struct


def tag_of(kind: type[Struct]) -> str:
    return str(kind.__struct_config__.tag)
