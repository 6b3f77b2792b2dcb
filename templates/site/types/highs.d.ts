export default function loadHighs(options: object): Promise<object>;
