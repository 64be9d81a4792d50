"""The short-lived child that owns one agent. Only it imports the ACP SDK."""
