"""Learns the weights of `hard`'s instinct by playing. No game needs it; see docs/bots.md."""
