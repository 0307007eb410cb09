"""The API over HTTP and WebSocket, with aiohttp: the server."""
