"""DramaCV (Michel et al. 2024): the sets that its authors released, and ours built from plays."""
