// Has the browser decode the pictures that the program cannot, such as SVG and HEIC, and shrink a
// camera's. As an <img>, an SVG runs no script and loads nothing that it refers to.
const LEAST_DRAWING_SIDE = 2000;
const LONGEST_SIDE = 4096; // a phone allows no larger canvas
const DECODED_BY_PROGRAM = /^image\/(png|jpeg|gif|webp|.*bmp|x-portable-.*)$/;

export const isDrawing = (file) => file.type === 'image/svg+xml';

export const needsBrowser = (file) =>
  file.type.startsWith('image/') && !DECODED_BY_PROGRAM.test(file.type);

async function decode(file) {
  const image = new Image();
  image.src = URL.createObjectURL(file);
  try {
    await image.decode();
    return image;
  } finally {
    URL.revokeObjectURL(image.src);
  }
}

// The same picture, upright, as a PNG or a JPEG. It throws if the browser cannot decode it either.
export async function redraw(file) {
  const image = await decode(file);
  const width = image.naturalWidth || LEAST_DRAWING_SIDE;
  const height = image.naturalHeight || LEAST_DRAWING_SIDE;
  const side = Math.max(width, height);
  const wanted = isDrawing(file) ? Math.ceil(LEAST_DRAWING_SIDE / side) : 1;
  const zoom = Math.min(wanted, LONGEST_SIDE / side);
  const canvas = document.createElement('canvas');
  canvas.width = Math.ceil(width * zoom);
  canvas.height = Math.ceil(height * zoom);
  const context = canvas.getContext('2d');
  context.fillStyle = 'white';
  context.fillRect(0, 0, canvas.width, canvas.height);
  context.imageSmoothingQuality = 'high';
  context.drawImage(image, 0, 0, canvas.width, canvas.height);
  const type = isDrawing(file) ? 'image/png' : 'image/jpeg';
  const blob = await new Promise((resolve) => canvas.toBlob(resolve, type, 0.95));
  return new File([blob], file.name, { type });
}
