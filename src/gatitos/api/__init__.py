"""The application and every route, with no web framework. A host calls `dispatch`."""
