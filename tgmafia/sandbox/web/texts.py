"""The page's own words."""

from importlib import resources

from fluent.runtime import FluentBundle, FluentResource
from fluent.syntax.ast import Message

LANGUAGES = ("en", "ru")


class Texts:
    def __init__(self, language: str) -> None:
        source = resources.files("locales").joinpath(language).joinpath("sandbox.ftl").read_text(encoding="utf-8")
        resource = FluentResource(source)
        self.keys = [entry.id.name for entry in resource.body if isinstance(entry, Message)]
        self._bundle = FluentBundle([language], use_isolating=False)
        self._bundle.add_resource(resource)

    def __call__(self, key: str, **arguments: str | int) -> str:
        text, errors = self._format(key, arguments)
        if errors:
            raise errors[0]
        return text

    def fixed(self) -> dict[str, str]:
        """The texts that take no argument. The others are formatted here, so the browser needs no Fluent."""
        formatted = {key: self._format(key, {}) for key in self.keys}
        return {key: text for key, (text, errors) in formatted.items() if not errors}

    def _format(self, key: str, arguments: dict[str, str | int]) -> tuple[str, list[Exception]]:
        pattern = self._bundle.get_message(key).value
        assert pattern is not None
        text, errors = self._bundle.format_pattern(pattern, arguments)
        return str(text), errors
