// Written by scripts/generate_types.py. Do not edit.
/** The characters that a host can seat. */
export const RIVALS = ["coward", "daredevil", "snoop", "topper", "naysayer", "shuffler", "digger", "thief", "grudge", "hoarder"];
