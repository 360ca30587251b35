"""How long calls take."""

from dataclasses import dataclass, field

from tgmafia.sandbox.botapi.calls import Call
from tgmafia.sandbox.botapi.files import Upload


@dataclass(slots=True)
class Latency:
    """Seconds by the server's clock. The narrowest setting that fits a call is used."""

    default: float = 0.0
    methods: dict[str, float] = field(default_factory=dict)
    upload: float | None = None
    """For a call that carries a file, and not only its id."""

    def of(self, call: Call) -> float:
        if self.upload is not None and any(isinstance(value, Upload) for value in call.params.values()):
            return self.upload
        return self.methods.get(call.method, self.default)
