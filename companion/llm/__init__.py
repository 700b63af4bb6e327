"""One OpenAI-compatible client, the embedded model and the token budget."""
