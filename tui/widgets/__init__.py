"""One widget a file. Text reaches them as Content, so nothing that a player writes is read as markup."""
