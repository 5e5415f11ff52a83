// page_source, in pawlab/widgets/static/__init__.py, puts this ahead of a widget's scripts.
declare const RUN_ALL: string;
