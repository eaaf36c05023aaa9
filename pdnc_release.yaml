# The release of PDNC to score beside the pinned one. The watch-pdnc flow writes this file.
commit: null
