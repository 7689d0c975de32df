"""Many stories. `core/` decides, over any source of previews, and this folder works in one."""
