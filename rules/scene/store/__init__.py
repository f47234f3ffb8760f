"""A scene's file and its history: the one part of the library that writes."""

from meneuse.rules.scene.store.file import SceneFile

__all__ = ["SceneFile"]
