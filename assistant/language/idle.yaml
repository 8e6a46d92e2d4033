# Words that say nothing about which figure is meant.

words: {}
