"""The built lessons and their source, installed as `parlor_teach.notebooks`."""
