/** What one operation returned: names, types and counts, and no values. */
export interface ReturnedFields {
  records: number;
  /** By path, such as `user.email` or `tags[]`: how many records have the field with each JSON type. */
  fields: Record<string, Record<string, number>>;
}
