"""The API inside a browser's worker, on Pyodide. `web/src/worker/` starts it and lends it the browser."""
