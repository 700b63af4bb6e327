"""The phones' page and its server. The rules stay in the engine: a phone only proposes."""
