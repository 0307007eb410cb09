"""Every word that a player reads, in Spanish and English. The browser reads the same catalogues."""
