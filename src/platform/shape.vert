#version 100
attribute vec3 position;
attribute vec2 texcoord;
attribute vec4 color0;
attribute vec4 normal;
uniform mat4 Projection;
varying vec4 point; // Position in the shape or the atlas, kind, outline width.
varying vec4 form;
varying lowp vec4 color;

void main() {
    gl_Position = Projection * vec4(position.xy, 0.0, 1.0);
    float kind = floor(position.z / 256.0);
    point = vec4(texcoord, kind, position.z - kind * 256.0);
    form = normal;
    color = color0 / 255.0;
}
