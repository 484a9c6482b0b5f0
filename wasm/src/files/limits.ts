/** A whole text, such as all that `helm template` prints, in characters. */
export const MAX_TEXT_LENGTH = 16 * 1024 * 1024;

/** One document of a text. The core has the same two limits. */
export const MAX_DOCUMENT_LENGTH = 1024 * 1024;
export const MAX_DEPTH = 64;

/** These bound the time and memory that a text can take, whatever its shape. */
export const MAX_YAML_TOKENS = 500_000;
export const MAX_SCHEDULES = 2000;
