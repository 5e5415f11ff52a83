"""The whole course as a static JupyterLite site, for a class with nothing but browsers."""
