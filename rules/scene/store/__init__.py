"""A scene's file and its history: the one part of the library that writes."""

from meneuse.rules.scene.store.file import Saved, SceneFile

__all__ = ["Saved", "SceneFile"]
