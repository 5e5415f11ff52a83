"""The class report: one page for the teacher, made of parts that can be renewed one by one."""
