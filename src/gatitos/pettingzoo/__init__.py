"""Gatitos as a PettingZoo AEC environment. `env` is the public name."""

try:
    from gatitos.pettingzoo.environment import env
except ModuleNotFoundError as missing:
    raise ModuleNotFoundError(
        f"gatitos.pettingzoo needs {missing.name}: install gatitos with its extra, gatitos[pettingzoo]",
        name=missing.name,
    ) from missing

__all__ = ["env"]
