"""Where the API runs. A host carries requests and frames, and says what it can do."""
