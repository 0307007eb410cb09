"""Many games at once, among built-in and outside bots: win rates and ratings."""
