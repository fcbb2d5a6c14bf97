"""What TorchLite and Torg share: traits, pools, totals and effects, plot points, scenes and action order."""
