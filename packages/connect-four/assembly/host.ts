/** Called now and then. Returns how many nodes to search before the next call, or throws to end the search. */
export declare function poll(): i32;
