export default function HomePage() {
  return <h1 className="p-8 font-serif text-4xl text-scarlet">Scarlet Table</h1>;
}
