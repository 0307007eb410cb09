"""The chance of a kitten, worked out for each seat from the events that it has seen."""
