"""Panels with controls to move and a picture to watch."""
