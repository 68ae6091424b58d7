"""A plug-in is laid out like `turnlog_engine.fifth`: `features/`, `content/KIND/`."""
