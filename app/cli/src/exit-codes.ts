export const EXIT_FAILED = 1;
export const EXIT_USAGE = 2;
/** The command ran, and found something wrong or unfinished, such as an insolvent game. */
export const EXIT_PROBLEM_FOUND = 3;
