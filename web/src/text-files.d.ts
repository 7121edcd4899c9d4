/** The bundler turns a text file into a string. */
declare module "*.txt" {
  const text: string;
  export default text;
}
