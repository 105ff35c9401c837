/** Every host has it, though it is not part of the language. */
declare function structuredClone<Value>(value: Value): Value;
