/** The bundler turns a template into a string. */
declare module "*.mustache" {
  const text: string;
  export default text;
}
