// Calls solution() with the JSON array on stdin. src/program/calling.cpp puts this after the
// program, where it can import nothing, and reads what it prints.
final class PuriCaller {
  private final String json;
  private int at;

  private PuriCaller(String json) {
    this.json = json;
  }

  static void call(Class<?> owner, int[] places) throws Throwable {
    java.lang.reflect.Method method = null;
    for (java.lang.reflect.Method any : owner.getDeclaredMethods()) {
      if (any.getName().equals("solution") && any.getParameterCount() == places.length
          && (method == null || java.lang.reflect.Modifier.isPublic(any.getModifiers()))) {
        method = any;
      }
    }
    PuriCaller reader = new PuriCaller(new String(System.in.readAllBytes(), "UTF-8"));
    Object[] arguments = new Object[places.length];
    reader.takes('[');
    for (int i : places) {
      arguments[i] = reader.value(method.getGenericParameterTypes()[i]);
      reader.takes(',');
    }
    java.io.PrintStream results = System.out;
    System.setOut(System.err);
    StringBuilder text = new StringBuilder("\u001epuri-result\u001e");
    try {
      java.lang.reflect.Constructor<?> maker = owner.getDeclaredConstructor();
      maker.setAccessible(true);
      method.setAccessible(true);
      write(method.invoke(maker.newInstance(), arguments), text);
    } catch (java.lang.reflect.InvocationTargetException wrapper) {
      throw wrapper.getCause();
    }
    results.write(text.toString().getBytes("UTF-8"));
    results.flush();
  }

  private boolean takes(char symbol) {
    while (at < json.length() && json.charAt(at) <= ' ') at++;
    if (at == json.length() || json.charAt(at) != symbol) return false;
    at++;
    return true;
  }

  private Object value(java.lang.reflect.Type type) {
    if (type instanceof java.lang.reflect.ParameterizedType) {
      return list(((java.lang.reflect.ParameterizedType) type).getActualTypeArguments()[0]);
    }
    Class<?> plain = (Class<?>) type;
    if (plain.isArray()) {
      java.util.List<Object> items = list(plain.getComponentType());
      Object array = java.lang.reflect.Array.newInstance(plain.getComponentType(), items.size());
      for (int i = 0; i < items.size(); i++) java.lang.reflect.Array.set(array, i, items.get(i));
      return array;
    }
    String word = takes('"') ? restOfString() : bareWord();
    if (plain == String.class) return word;
    if (plain == int.class || plain == Integer.class) return Integer.valueOf(word);
    if (plain == long.class || plain == Long.class) return Long.valueOf(word);
    if (plain == boolean.class || plain == Boolean.class) return word.equals("true");
    if (plain == char.class || plain == Character.class) return word.charAt(0);
    if (plain == float.class || plain == Float.class) return Float.valueOf(word);
    return Double.valueOf(word);
  }

  private java.util.List<Object> list(java.lang.reflect.Type element) {
    java.util.List<Object> items = new java.util.ArrayList<>();
    if (!takes('[')) throw new IllegalArgumentException("solution() takes an array here");
    while (!takes(']')) {
      items.add(value(element));
      takes(',');
    }
    return items;
  }

  private String bareWord() {
    int start = at;
    while (json.charAt(at) != ',' && json.charAt(at) != ']') at++;
    return json.substring(start, at).trim();
  }

  private String restOfString() {
    StringBuilder text = new StringBuilder();
    for (char next = json.charAt(at++); next != '"'; next = json.charAt(at++)) {
      if (next == '\\') {
        next = json.charAt(at++);
        if (next == 'u') {
          next = (char) Integer.parseInt(json.substring(at, at += 4), 16);
        } else if ("bfnrt".indexOf(next) >= 0) {
          next = "\b\f\n\r\t".charAt("bfnrt".indexOf(next));
        }
      }
      text.append(next);
    }
    return text.toString();
  }

  private static void write(Object value, StringBuilder text) {
    if (value instanceof java.util.Collection) {
      write(((java.util.Collection<?>) value).toArray(), text);
    } else if (value != null && value.getClass().isArray()) {
      text.append('[');
      for (int i = 0; i < java.lang.reflect.Array.getLength(value); i++) {
        write(java.lang.reflect.Array.get(value, i), i > 0 ? text.append(',') : text);
      }
      text.append(']');
    } else if (value instanceof CharSequence || value instanceof Character) {
      text.append('"');
      for (char next : value.toString().toCharArray()) {
        if (next < ' ' || next == '"' || next == '\\') {
          text.append('\\').append(String.format("u%04x", (int) next));
        } else {
          text.append(next);
        }
      }
      text.append('"');
    } else {
      text.append(value);
    }
  }
}
