// Frames part of a picture on a canvas, by a drag, a pinch, the wheel, a slider or the keyboard.
// The canvas has the pixels of a stored portrait, so what it shows is exactly what is sent.
function cropper(canvas, slider) {
  const MOST_ZOOM = 6;
  const LONGEST_SIDE = 3600; // Enough for the closest zoom, and within the canvas that iOS allows.
  const KEY_STEP = 20;
  const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
  const ZOOM_KEYS = { "+": 1.1, "=": 1.1, "-": 1 / 1.1 };
  const middle = { x: canvas.width / 2, y: canvas.height / 2 };
  const fingers = new Map();
  let picture;
  let zoom; // At 1, the picture just covers the frame.
  let left;
  let top;

  const clamp = (value, least, most) => Math.min(Math.max(value, least), most);

  function shownSize() {
    const scale = zoom * Math.max(canvas.width / picture.width, canvas.height / picture.height);
    return [picture.width * scale, picture.height * scale];
  }

  // Zooms about a point of the frame and then moves, but never so far as to leave a gap.
  function adjust({ times = 1, about = middle, x = 0, y = 0 }) {
    const grown = clamp(zoom * times, 1, MOST_ZOOM) / zoom;
    zoom *= grown;
    const [width, height] = shownSize();
    left = clamp(about.x - (about.x - left) * grown + x, canvas.width - width, 0);
    top = clamp(about.y - (about.y - top) * grown + y, canvas.height - height, 0);
    slider.value = (slider.max * Math.log(zoom)) / Math.log(MOST_ZOOM);
    const brush = canvas.getContext("2d");
    brush.imageSmoothingQuality = "high";
    brush.drawImage(picture, left, top, width, height);
  }

  // A phone can't redraw a whole photo at each move of a finger. The browser has turned it upright.
  function workingCopy(image) {
    const scale = Math.min(1, LONGEST_SIDE / Math.max(image.width, image.height));
    const copy = element("canvas", { width: Math.ceil(image.width * scale), height: Math.ceil(image.height * scale) });
    const brush = copy.getContext("2d");
    brush.fillStyle = "#fff"; // A JPEG can't be transparent.
    brush.fillRect(0, 0, copy.width, copy.height);
    brush.imageSmoothingQuality = "high";
    brush.drawImage(image, 0, 0, copy.width, copy.height);
    return copy;
  }

  function show(image) {
    if (picture) picture.width = 0; // iOS is slow to free a canvas, and allows only so many.
    picture = workingCopy(image);
    zoom = 1;
    fingers.clear();
    const [width, height] = shownSize();
    [left, top] = [middle.x - width / 2, middle.y - height / 2];
    adjust({});
  }

  function pointOf({ clientX, clientY }) {
    const box = canvas.getBoundingClientRect();
    const scale = canvas.width / box.width;
    return { x: (clientX - box.left) * scale, y: (clientY - box.top) * scale };
  }

  // The point between the fingers, and how far apart they are.
  function grip() {
    const [one, other = one] = fingers.values();
    const spread = Math.hypot(one.x - other.x, one.y - other.y);
    return { x: (one.x + other.x) / 2, y: (one.y + other.y) / 2, spread };
  }

  canvas.addEventListener("pointerdown", (event) => {
    canvas.setPointerCapture(event.pointerId);
    fingers.set(event.pointerId, pointOf(event));
  });
  canvas.addEventListener("pointermove", (event) => {
    if (!fingers.has(event.pointerId)) return;
    const before = grip();
    fingers.set(event.pointerId, pointOf(event));
    const after = grip();
    const times = before.spread ? after.spread / before.spread : 1;
    adjust({ times, about: before, x: after.x - before.x, y: after.y - before.y });
  });
  for (const end of ["pointerup", "pointercancel"]) {
    canvas.addEventListener(end, (event) => fingers.delete(event.pointerId));
  }
  canvas.addEventListener("wheel", (event) => {
    event.preventDefault();
    adjust({ times: Math.exp(-event.deltaY / 400), about: pointOf(event) });
  });
  canvas.addEventListener("keydown", (event) => {
    const isOurs = event.key in ARROWS || event.key in ZOOM_KEYS;
    if (!isOurs || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    const [x, y] = ARROWS[event.key] ?? [0, 0];
    adjust({ times: ZOOM_KEYS[event.key], x: x * KEY_STEP, y: y * KEY_STEP });
  });
  slider.addEventListener("input", () => adjust({ times: MOST_ZOOM ** (slider.value / slider.max) / zoom }));

  return { show };
}
