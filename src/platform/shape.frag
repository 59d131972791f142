#version 100
// Shades a shape by its signed distance, which gives smooth edges, outlines and shadows alike.
#ifdef GL_FRAGMENT_PRECISION_HIGH
precision highp float;
#else
precision mediump float;
#endif
uniform sampler2D Texture;
varying vec4 point; // Position in the shape or the atlas, kind, outline width.
varying vec4 form;  // Half size (a hexagon: apothem, half depth), corner radius, blur.
varying lowp vec4 color;

float box(vec2 p) {
    vec2 beyond = abs(p) - form.xy + form.z;
    return length(max(beyond, 0.0)) + min(max(beyond.x, beyond.y), 0.0) - form.z;
}

// Folds the plane onto the top side of a flat-topped hexagon, and measures from that side.
float hexagon(vec2 p, bool pointy) {
    const vec2 MIRROR = vec2(-0.8660254, 0.5);
    const float HALF_SIDE = 0.5773503;
    float apothem = form.x - form.z;
    p = vec2(abs(p.x), max(abs(p.y) - form.y, 0.0));
    p = pointy ? p.yx : p;
    p -= 2.0 * min(dot(MIRROR, p), 0.0) * MIRROR;
    p = vec2(max(abs(p.x) - HALF_SIDE * apothem, 0.0), p.y - apothem);
    return length(p) * sign(p.y) - form.z;
}

void main() {
    float kind = point.z; // 0 solid, 1 glyph, 2 box, 3 flat hexagon, 4 pointy hexagon.
    float coverage = 1.0;
    if (kind > 1.5) {
        float outside = kind > 2.5 ? hexagon(point.xy, kind > 3.5) : box(point.xy);
        if (point.w > 0.01) outside = abs(outside) - point.w / 2.0;
        coverage = 1.0 - smoothstep(-form.w, form.w, outside);
    } else if (kind > 0.5) {
        coverage = texture2D(Texture, point.xy).a;
    }
    gl_FragColor = vec4(color.rgb, color.a * coverage);
}
