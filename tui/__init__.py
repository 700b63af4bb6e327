"""The terminal: the command line, screens, widgets and stylesheets."""
