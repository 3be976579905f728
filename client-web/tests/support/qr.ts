import jsQR from "jsqr";

/** Reads a QR code from a picture of that part of a page, as a camera would. */
export async function scan(part) {
  const picture = await part.screenshot();
  const blank = await part.page().context().newPage();
  const { pixels, width, height } = await blank.evaluate(async (bytes) => {
    const image = await createImageBitmap(new Blob([new Uint8Array(bytes)]));
    const canvas = new OffscreenCanvas(image.width, image.height).getContext("2d");
    canvas.drawImage(image, 0, 0);
    const { data } = canvas.getImageData(0, 0, image.width, image.height);
    return { pixels: data.join(), width: image.width, height: image.height };
  }, Array.from(picture));
  await blank.close();
  return jsQR(Uint8ClampedArray.from(pixels.split(",")), width, height, { inversionAttempts: "dontInvert" })?.data;
}
