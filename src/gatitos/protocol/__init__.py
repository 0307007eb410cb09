"""Every request, answer and frame, typed once. The OpenAPI document and the page's types come from here."""
