"""HTTP and WebSocket: requests in, tables and views out."""
