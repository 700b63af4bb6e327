interactions:
- request:
    body: ''
    headers: {}
    method: GET
    uri: http://localhost:9/v1/models
  response:
    body:
      string: '{"models":[{"name":"SmolLM2-360M-Instruct+threes","model":"SmolLM2-360M-Instruct+threes","modified_at":"","size":"","digest":"","type":"model","description":"","tags":[""],"capabilities":["completion"],"parameters":"","details":{"parent_model":"","format":"gguf","family":"","families":[""],"parameter_size":"","quantization_level":""}}],"object":"list","data":[{"id":"SmolLM2-360M-Instruct+threes","aliases":["SmolLM2-360M-Instruct+threes"],"tags":[],"object":"model","architecture":{"input_modalities":["text"],"output_modalities":["text"]},"created":1798213286,"owned_by":"llamacpp","meta":{"vocab_type":2,"n_vocab":49152,"n_ctx":4096,"n_ctx_train":8192,"n_embd":960,"n_params":361821120,"size":384618240,"ftype":"Q8_0"}}]}'
    headers:
      content-type:
      - application/json; charset=utf-8
    status:
      code: 200
      message: OK
- request:
    body: '{"model":"SmolLM2-360M-Instruct+threes","messages":[{"role":"system","content":"graves
      open Why"},{"role":"user","content":"Evidence: a half-eaten lettuce"}],"max_tokens":40,"temperature":0.1,"stream":true,"stream_options":{"include_usage":true},"logit_bias":[]}'
    headers: {}
    method: POST
    uri: http://localhost:9/v1/chat/completions
  response:
    body:
      string: 'data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798213286,"id":"chatcmpl-2eJ8WwL98K0ETwl9l7igVerEkSB4BZIR","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Why"}}],"created":1798213286,"id":"chatcmpl-2eJ8WwL98K0ETwl9l7igVerEkSB4BZIR","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" did"}}],"created":1798213287,"id":"chatcmpl-2eJ8WwL98K0ETwl9l7igVerEkSB4BZIR","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" my"}}],"created":1798213287,"id":"chatcmpl-2eJ8WwL98K0ETwl9l7igVerEkSB4BZIR","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" divers"}}],"created":1798213287,"id":"chatcmpl-2eJ8WwL98K0ETwl9l7igVerEkSB4BZIR","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" find"}}],"created":1798213287,"id":"chatcmpl-2eJ8WwL98K0ETwl9l7igVerEkSB4BZIR","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" a"}}],"created":1798213287,"id":"chatcmpl-2eJ8WwL98K0ETwl9l7igVerEkSB4BZIR","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" half"}}],"created":1798213287,"id":"chatcmpl-2eJ8WwL98K0ETwl9l7igVerEkSB4BZIR","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"-"}}],"created":1798213287,"id":"chatcmpl-2eJ8WwL98K0ETwl9l7igVerEkSB4BZIR","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"e"}}],"created":1798213287,"id":"chatcmpl-2eJ8WwL98K0ETwl9l7igVerEkSB4BZIR","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"aten"}}],"created":1798213287,"id":"chatcmpl-2eJ8WwL98K0ETwl9l7igVerEkSB4BZIR","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" lettuce"}}],"created":1798213287,"id":"chatcmpl-2eJ8WwL98K0ETwl9l7igVerEkSB4BZIR","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" in"}}],"created":1798213287,"id":"chatcmpl-2eJ8WwL98K0ETwl9l7igVerEkSB4BZIR","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798213287,"id":"chatcmpl-2eJ8WwL98K0ETwl9l7igVerEkSB4BZIR","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" mayor"}}],"created":1798213287,"id":"chatcmpl-2eJ8WwL98K0ETwl9l7igVerEkSB4BZIR","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"''s"}}],"created":1798213287,"id":"chatcmpl-2eJ8WwL98K0ETwl9l7igVerEkSB4BZIR","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" bath"}}],"created":1798213287,"id":"chatcmpl-2eJ8WwL98K0ETwl9l7igVerEkSB4BZIR","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"?"}}],"created":1798213287,"id":"chatcmpl-2eJ8WwL98K0ETwl9l7igVerEkSB4BZIR","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798213287,"id":"chatcmpl-2eJ8WwL98K0ETwl9l7igVerEkSB4BZIR","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[],"created":1798213287,"id":"chatcmpl-2eJ8WwL98K0ETwl9l7igVerEkSB4BZIR","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":18,"prompt_tokens":26,"total_tokens":44,"prompt_tokens_details":{"cached_tokens":0}},"timings":{"cache_n":0,"prompt_n":26,"prompt_ms":400.307,"prompt_per_token_ms":15.396423076923078,"prompt_per_second":64.95015075929224,"predicted_n":18,"predicted_ms":890.98,"predicted_per_token_ms":52.41058823529412,"predicted_per_second":19.08011403174033}}


        data: [DONE]


        '
    headers:
      content-type:
      - text/event-stream
    status:
      code: 200
      message: OK
- request:
    body: '{"model":"SmolLM2-360M-Instruct+threes","messages":[{"role":"system","content":"graves
      press What"},{"role":"user","content":"Alex: I hid [a lobster] in the piano."}],"max_tokens":40,"temperature":0.1,"stream":true,"stream_options":{"include_usage":true},"logit_bias":[["
      divers",-5],[" mayor",-5]]}'
    headers: {}
    method: POST
    uri: http://localhost:9/v1/chat/completions
  response:
    body:
      string: 'data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798213289,"id":"chatcmpl-l9GPkVLIIWOwW320AjwqfSjKMDyVrysU","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"What"}}],"created":1798213289,"id":"chatcmpl-l9GPkVLIIWOwW320AjwqfSjKMDyVrysU","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" did"}}],"created":1798213289,"id":"chatcmpl-l9GPkVLIIWOwW320AjwqfSjKMDyVrysU","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798213289,"id":"chatcmpl-l9GPkVLIIWOwW320AjwqfSjKMDyVrysU","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" lobster"}}],"created":1798213289,"id":"chatcmpl-l9GPkVLIIWOwW320AjwqfSjKMDyVrysU","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" do"}}],"created":1798213289,"id":"chatcmpl-l9GPkVLIIWOwW320AjwqfSjKMDyVrysU","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" to"}}],"created":1798213289,"id":"chatcmpl-l9GPkVLIIWOwW320AjwqfSjKMDyVrysU","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" deserve"}}],"created":1798213289,"id":"chatcmpl-l9GPkVLIIWOwW320AjwqfSjKMDyVrysU","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" a"}}],"created":1798213289,"id":"chatcmpl-l9GPkVLIIWOwW320AjwqfSjKMDyVrysU","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" lawyer"}}],"created":1798213289,"id":"chatcmpl-l9GPkVLIIWOwW320AjwqfSjKMDyVrysU","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"?"}}],"created":1798213289,"id":"chatcmpl-l9GPkVLIIWOwW320AjwqfSjKMDyVrysU","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798213289,"id":"chatcmpl-l9GPkVLIIWOwW320AjwqfSjKMDyVrysU","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[],"created":1798213289,"id":"chatcmpl-l9GPkVLIIWOwW320AjwqfSjKMDyVrysU","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":11,"prompt_tokens":30,"total_tokens":41,"prompt_tokens_details":{"cached_tokens":5}},"timings":{"cache_n":5,"prompt_n":25,"prompt_ms":464.252,"prompt_per_token_ms":18.57008,"prompt_per_second":53.850064189276516,"predicted_n":11,"predicted_ms":589.915,"predicted_per_token_ms":58.991499999999995,"predicted_per_second":16.951594721273405}}


        data: [DONE]


        '
    headers:
      content-type:
      - text/event-stream
    status:
      code: 200
      message: OK
- request:
    body: '{"model":"SmolLM2-360M-Instruct+threes","messages":[{"role":"system","content":"graves
      press How"},{"role":"user","content":"Alex: I woke up in [a wedding dress]."}],"max_tokens":40,"temperature":0.1,"stream":true,"stream_options":{"include_usage":true},"logit_bias":[["
      deserve",-5],[" divers",-5],[" lawyer",-5],[" mayor",-5]]}'
    headers: {}
    method: POST
    uri: http://localhost:9/v1/chat/completions
  response:
    body:
      string: 'data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798213291,"id":"chatcmpl-anItX6XXFWCOAykmx2i88fMIMgoy2eNG","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"How"}}],"created":1798213291,"id":"chatcmpl-anItX6XXFWCOAykmx2i88fMIMgoy2eNG","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" did"}}],"created":1798213291,"id":"chatcmpl-anItX6XXFWCOAykmx2i88fMIMgoy2eNG","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798213291,"id":"chatcmpl-anItX6XXFWCOAykmx2i88fMIMgoy2eNG","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" wedding"}}],"created":1798213291,"id":"chatcmpl-anItX6XXFWCOAykmx2i88fMIMgoy2eNG","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" dress"}}],"created":1798213291,"id":"chatcmpl-anItX6XXFWCOAykmx2i88fMIMgoy2eNG","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" get"}}],"created":1798213291,"id":"chatcmpl-anItX6XXFWCOAykmx2i88fMIMgoy2eNG","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" into"}}],"created":1798213291,"id":"chatcmpl-anItX6XXFWCOAykmx2i88fMIMgoy2eNG","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798213291,"id":"chatcmpl-anItX6XXFWCOAykmx2i88fMIMgoy2eNG","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" police"}}],"created":1798213291,"id":"chatcmpl-anItX6XXFWCOAykmx2i88fMIMgoy2eNG","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" van"}}],"created":1798213291,"id":"chatcmpl-anItX6XXFWCOAykmx2i88fMIMgoy2eNG","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"?"}}],"created":1798213291,"id":"chatcmpl-anItX6XXFWCOAykmx2i88fMIMgoy2eNG","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798213291,"id":"chatcmpl-anItX6XXFWCOAykmx2i88fMIMgoy2eNG","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[],"created":1798213291,"id":"chatcmpl-anItX6XXFWCOAykmx2i88fMIMgoy2eNG","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":12,"prompt_tokens":29,"total_tokens":41,"prompt_tokens_details":{"cached_tokens":6}},"timings":{"cache_n":6,"prompt_n":23,"prompt_ms":427.128,"prompt_per_token_ms":18.57078260869565,"prompt_per_second":53.8480268209998,"predicted_n":12,"predicted_ms":657.277,"predicted_per_token_ms":59.75245454545455,"predicted_per_second":16.73571416617347}}


        data: [DONE]


        '
    headers:
      content-type:
      - text/event-stream
    status:
      code: 200
      message: OK
- request:
    body: '{"model":"SmolLM2-360M-Instruct+threes","messages":[{"role":"system","content":"graves
      press How"},{"role":"user","content":"Alex: Sam was alone in the engine room."}],"max_tokens":40,"temperature":0.1,"stream":true,"stream_options":{"include_usage":true},"logit_bias":[["
      deserve",-5],[" divers",-5],[" lawyer",-5],[" mayor",-5]]}'
    headers: {}
    method: POST
    uri: http://localhost:9/v1/chat/completions
  response:
    body:
      string: 'data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798213292,"id":"chatcmpl-WllkW9QJa8OTlL6hGy0z3iVhP228ZZMQ","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"How"}}],"created":1798213292,"id":"chatcmpl-WllkW9QJa8OTlL6hGy0z3iVhP228ZZMQ","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" did"}}],"created":1798213292,"id":"chatcmpl-WllkW9QJa8OTlL6hGy0z3iVhP228ZZMQ","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" you"}}],"created":1798213292,"id":"chatcmpl-WllkW9QJa8OTlL6hGy0z3iVhP228ZZMQ","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" get"}}],"created":1798213292,"id":"chatcmpl-WllkW9QJa8OTlL6hGy0z3iVhP228ZZMQ","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798213292,"id":"chatcmpl-WllkW9QJa8OTlL6hGy0z3iVhP228ZZMQ","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" engine"}}],"created":1798213292,"id":"chatcmpl-WllkW9QJa8OTlL6hGy0z3iVhP228ZZMQ","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" room"}}],"created":1798213292,"id":"chatcmpl-WllkW9QJa8OTlL6hGy0z3iVhP228ZZMQ","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" ready"}}],"created":1798213292,"id":"chatcmpl-WllkW9QJa8OTlL6hGy0z3iVhP228ZZMQ","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" for"}}],"created":1798213292,"id":"chatcmpl-WllkW9QJa8OTlL6hGy0z3iVhP228ZZMQ","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798213292,"id":"chatcmpl-WllkW9QJa8OTlL6hGy0z3iVhP228ZZMQ","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" robbery"}}],"created":1798213292,"id":"chatcmpl-WllkW9QJa8OTlL6hGy0z3iVhP228ZZMQ","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"?"}}],"created":1798213293,"id":"chatcmpl-WllkW9QJa8OTlL6hGy0z3iVhP228ZZMQ","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798213293,"id":"chatcmpl-WllkW9QJa8OTlL6hGy0z3iVhP228ZZMQ","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[],"created":1798213293,"id":"chatcmpl-WllkW9QJa8OTlL6hGy0z3iVhP228ZZMQ","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":13,"prompt_tokens":28,"total_tokens":41,"prompt_tokens_details":{"cached_tokens":14}},"timings":{"cache_n":14,"prompt_n":14,"prompt_ms":370.93,"prompt_per_token_ms":26.495,"prompt_per_second":37.74297037176826,"predicted_n":13,"predicted_ms":588.069,"predicted_per_token_ms":49.00575,"predicted_per_second":20.40576871081455}}


        data: [DONE]


        '
    headers:
      content-type:
      - text/event-stream
    status:
      code: 200
      message: OK
- request:
    body: '{"model":"SmolLM2-360M-Instruct+threes","messages":[{"role":"system","content":"graves
      press Who"},{"role":"user","content":"Alex: I sold [my shoes] to a magician."}],"max_tokens":40,"temperature":0.1,"stream":true,"stream_options":{"include_usage":true},"logit_bias":[["
      deserve",-5],[" divers",-5],[" lawyer",-5],[" mayor",-5],[" ready",-5],[" robbery",-5]]}'
    headers: {}
    method: POST
    uri: http://localhost:9/v1/chat/completions
  response:
    body:
      string: 'data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798213294,"id":"chatcmpl-bhIV5Ft0YUHEIHzkzG8swq80xMaxnhDy","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Who"}}],"created":1798213294,"id":"chatcmpl-bhIV5Ft0YUHEIHzkzG8swq80xMaxnhDy","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" was"}}],"created":1798213294,"id":"chatcmpl-bhIV5Ft0YUHEIHzkzG8swq80xMaxnhDy","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798213294,"id":"chatcmpl-bhIV5Ft0YUHEIHzkzG8swq80xMaxnhDy","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" mag"}}],"created":1798213294,"id":"chatcmpl-bhIV5Ft0YUHEIHzkzG8swq80xMaxnhDy","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"ician"}}],"created":1798213294,"id":"chatcmpl-bhIV5Ft0YUHEIHzkzG8swq80xMaxnhDy","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"''s"}}],"created":1798213294,"id":"chatcmpl-bhIV5Ft0YUHEIHzkzG8swq80xMaxnhDy","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" witness"}}],"created":1798213294,"id":"chatcmpl-bhIV5Ft0YUHEIHzkzG8swq80xMaxnhDy","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" when"}}],"created":1798213294,"id":"chatcmpl-bhIV5Ft0YUHEIHzkzG8swq80xMaxnhDy","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" you"}}],"created":1798213294,"id":"chatcmpl-bhIV5Ft0YUHEIHzkzG8swq80xMaxnhDy","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" sold"}}],"created":1798213294,"id":"chatcmpl-bhIV5Ft0YUHEIHzkzG8swq80xMaxnhDy","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" your"}}],"created":1798213294,"id":"chatcmpl-bhIV5Ft0YUHEIHzkzG8swq80xMaxnhDy","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" shoes"}}],"created":1798213294,"id":"chatcmpl-bhIV5Ft0YUHEIHzkzG8swq80xMaxnhDy","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"?"}}],"created":1798213294,"id":"chatcmpl-bhIV5Ft0YUHEIHzkzG8swq80xMaxnhDy","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798213294,"id":"chatcmpl-bhIV5Ft0YUHEIHzkzG8swq80xMaxnhDy","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[],"created":1798213294,"id":"chatcmpl-bhIV5Ft0YUHEIHzkzG8swq80xMaxnhDy","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":14,"prompt_tokens":31,"total_tokens":45,"prompt_tokens_details":{"cached_tokens":6}},"timings":{"cache_n":6,"prompt_n":25,"prompt_ms":395.43,"prompt_per_token_ms":15.8172,"prompt_per_second":63.222314948284144,"predicted_n":14,"predicted_ms":738.321,"predicted_per_token_ms":56.79392307692308,"predicted_per_second":17.607517597359415}}


        data: [DONE]


        '
    headers:
      content-type:
      - text/event-stream
    status:
      code: 200
      message: OK
- request:
    body: '{"model":"SmolLM2-360M-Instruct+threes","messages":[{"role":"system","content":"graves
      wedge Why"},{"role":"user","content":"Alex: [the parrot]"}],"max_tokens":40,"temperature":0.1,"stream":true,"stream_options":{"include_usage":true},"logit_bias":[["
      deserve",-5],[" divers",-5],[" lawyer",-5],[" mayor",-5],[" ready",-5],[" robbery",-5],["
      witness",-5]]}'
    headers: {}
    method: POST
    uri: http://localhost:9/v1/chat/completions
  response:
    body:
      string: 'data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798213296,"id":"chatcmpl-tdEqTTEGJcwBI1zpQstdGdERLhaNFbYT","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Why"}}],"created":1798213296,"id":"chatcmpl-tdEqTTEGJcwBI1zpQstdGdERLhaNFbYT","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" did"}}],"created":1798213296,"id":"chatcmpl-tdEqTTEGJcwBI1zpQstdGdERLhaNFbYT","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" Sam"}}],"created":1798213296,"id":"chatcmpl-tdEqTTEGJcwBI1zpQstdGdERLhaNFbYT","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" need"}}],"created":1798213296,"id":"chatcmpl-tdEqTTEGJcwBI1zpQstdGdERLhaNFbYT","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798213296,"id":"chatcmpl-tdEqTTEGJcwBI1zpQstdGdERLhaNFbYT","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" parrot"}}],"created":1798213296,"id":"chatcmpl-tdEqTTEGJcwBI1zpQstdGdERLhaNFbYT","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" to"}}],"created":1798213296,"id":"chatcmpl-tdEqTTEGJcwBI1zpQstdGdERLhaNFbYT","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" carry"}}],"created":1798213296,"id":"chatcmpl-tdEqTTEGJcwBI1zpQstdGdERLhaNFbYT","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" your"}}],"created":1798213296,"id":"chatcmpl-tdEqTTEGJcwBI1zpQstdGdERLhaNFbYT","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" evidence"}}],"created":1798213296,"id":"chatcmpl-tdEqTTEGJcwBI1zpQstdGdERLhaNFbYT","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"?"}}],"created":1798213296,"id":"chatcmpl-tdEqTTEGJcwBI1zpQstdGdERLhaNFbYT","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798213296,"id":"chatcmpl-tdEqTTEGJcwBI1zpQstdGdERLhaNFbYT","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[],"created":1798213296,"id":"chatcmpl-tdEqTTEGJcwBI1zpQstdGdERLhaNFbYT","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":12,"prompt_tokens":24,"total_tokens":36,"prompt_tokens_details":{"cached_tokens":5}},"timings":{"cache_n":5,"prompt_n":19,"prompt_ms":334.913,"prompt_per_token_ms":17.627,"prompt_per_second":56.73115107505531,"predicted_n":12,"predicted_ms":602.366,"predicted_per_token_ms":54.76054545454545,"predicted_per_second":18.26132285022727}}


        data: [DONE]


        '
    headers:
      content-type:
      - text/event-stream
    status:
      code: 200
      message: OK
- request:
    body: '{"model":"SmolLM2-360M-Instruct+threes","messages":[{"role":"system","content":"graves
      wedge Why"},{"role":"user","content":"Alex: [the captain]"}],"max_tokens":40,"temperature":0.1,"stream":true,"stream_options":{"include_usage":true},"logit_bias":[["
      deserve",-5],[" divers",-5],[" lawyer",-5],[" mayor",-5],[" ready",-5],[" robbery",-5],["
      witness",-5]]}'
    headers: {}
    method: POST
    uri: http://localhost:9/v1/chat/completions
  response:
    body:
      string: 'data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798213297,"id":"chatcmpl-Vtoiq0WvqmxOGlnSAzqRCnDur1A0vOAp","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Why"}}],"created":1798213297,"id":"chatcmpl-Vtoiq0WvqmxOGlnSAzqRCnDur1A0vOAp","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" did"}}],"created":1798213297,"id":"chatcmpl-Vtoiq0WvqmxOGlnSAzqRCnDur1A0vOAp","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" Sam"}}],"created":1798213297,"id":"chatcmpl-Vtoiq0WvqmxOGlnSAzqRCnDur1A0vOAp","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" need"}}],"created":1798213297,"id":"chatcmpl-Vtoiq0WvqmxOGlnSAzqRCnDur1A0vOAp","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" a"}}],"created":1798213297,"id":"chatcmpl-Vtoiq0WvqmxOGlnSAzqRCnDur1A0vOAp","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" sketch"}}],"created":1798213297,"id":"chatcmpl-Vtoiq0WvqmxOGlnSAzqRCnDur1A0vOAp","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" of"}}],"created":1798213297,"id":"chatcmpl-Vtoiq0WvqmxOGlnSAzqRCnDur1A0vOAp","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798213297,"id":"chatcmpl-Vtoiq0WvqmxOGlnSAzqRCnDur1A0vOAp","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" captain"}}],"created":1798213297,"id":"chatcmpl-Vtoiq0WvqmxOGlnSAzqRCnDur1A0vOAp","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" before"}}],"created":1798213297,"id":"chatcmpl-Vtoiq0WvqmxOGlnSAzqRCnDur1A0vOAp","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798213297,"id":"chatcmpl-Vtoiq0WvqmxOGlnSAzqRCnDur1A0vOAp","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" crime"}}],"created":1798213297,"id":"chatcmpl-Vtoiq0WvqmxOGlnSAzqRCnDur1A0vOAp","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"?"}}],"created":1798213298,"id":"chatcmpl-Vtoiq0WvqmxOGlnSAzqRCnDur1A0vOAp","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798213298,"id":"chatcmpl-Vtoiq0WvqmxOGlnSAzqRCnDur1A0vOAp","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[],"created":1798213298,"id":"chatcmpl-Vtoiq0WvqmxOGlnSAzqRCnDur1A0vOAp","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":14,"prompt_tokens":24,"total_tokens":38,"prompt_tokens_details":{"cached_tokens":16}},"timings":{"cache_n":16,"prompt_n":8,"prompt_ms":220.193,"prompt_per_token_ms":27.524125,"prompt_per_second":36.331763498385506,"predicted_n":14,"predicted_ms":767.648,"predicted_per_token_ms":59.049846153846154,"predicted_per_second":16.934845137354618}}


        data: [DONE]


        '
    headers:
      content-type:
      - text/event-stream
    status:
      code: 200
      message: OK
- request:
    body: '{"model":"SmolLM2-360M-Instruct+threes","messages":[{"role":"system","content":"graves
      press What"},{"role":"user","content":"Alex: I was crying in [the sauna]."}],"max_tokens":40,"temperature":0.1,"stream":true,"stream_options":{"include_usage":true},"logit_bias":[["
      crime",-5],[" deserve",-5],[" divers",-5],[" lawyer",-5],[" mayor",-5],[" ready",-5],["
      robbery",-5],[" sketch",-5],[" witness",-5]]}'
    headers: {}
    method: POST
    uri: http://localhost:9/v1/chat/completions
  response:
    body:
      string: 'data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798213299,"id":"chatcmpl-ife7122TUaQr5K1OGxJ0qPcR3JuhOxsI","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"What"}}],"created":1798213299,"id":"chatcmpl-ife7122TUaQr5K1OGxJ0qPcR3JuhOxsI","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" were"}}],"created":1798213299,"id":"chatcmpl-ife7122TUaQr5K1OGxJ0qPcR3JuhOxsI","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" you"}}],"created":1798213299,"id":"chatcmpl-ife7122TUaQr5K1OGxJ0qPcR3JuhOxsI","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" hiding"}}],"created":1798213299,"id":"chatcmpl-ife7122TUaQr5K1OGxJ0qPcR3JuhOxsI","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" in"}}],"created":1798213300,"id":"chatcmpl-ife7122TUaQr5K1OGxJ0qPcR3JuhOxsI","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798213300,"id":"chatcmpl-ife7122TUaQr5K1OGxJ0qPcR3JuhOxsI","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" sa"}}],"created":1798213300,"id":"chatcmpl-ife7122TUaQr5K1OGxJ0qPcR3JuhOxsI","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"una"}}],"created":1798213300,"id":"chatcmpl-ife7122TUaQr5K1OGxJ0qPcR3JuhOxsI","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" when"}}],"created":1798213300,"id":"chatcmpl-ife7122TUaQr5K1OGxJ0qPcR3JuhOxsI","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798213300,"id":"chatcmpl-ife7122TUaQr5K1OGxJ0qPcR3JuhOxsI","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" sire"}}],"created":1798213300,"id":"chatcmpl-ife7122TUaQr5K1OGxJ0qPcR3JuhOxsI","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"ns"}}],"created":1798213300,"id":"chatcmpl-ife7122TUaQr5K1OGxJ0qPcR3JuhOxsI","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" started"}}],"created":1798213300,"id":"chatcmpl-ife7122TUaQr5K1OGxJ0qPcR3JuhOxsI","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"?"}}],"created":1798213300,"id":"chatcmpl-ife7122TUaQr5K1OGxJ0qPcR3JuhOxsI","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798213300,"id":"chatcmpl-ife7122TUaQr5K1OGxJ0qPcR3JuhOxsI","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[],"created":1798213300,"id":"chatcmpl-ife7122TUaQr5K1OGxJ0qPcR3JuhOxsI","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":15,"prompt_tokens":29,"total_tokens":44,"prompt_tokens_details":{"cached_tokens":15}},"timings":{"cache_n":15,"prompt_n":14,"prompt_ms":277.799,"prompt_per_token_ms":19.842785714285714,"prompt_per_second":50.39614973416031,"predicted_n":15,"predicted_ms":788.217,"predicted_per_token_ms":56.30121428571429,"predicted_per_second":17.761606258175096}}


        data: [DONE]


        '
    headers:
      content-type:
      - text/event-stream
    status:
      code: 200
      message: OK
- request:
    body: '{"model":"SmolLM2-360M-Instruct+threes","messages":[{"role":"system","content":"graves
      callback How"},{"role":"user","content":"Earlier: [the golf bag]\nAlex: [the
      limbo contest]"}],"max_tokens":40,"temperature":0.1,"stream":true,"stream_options":{"include_usage":true},"logit_bias":[["
      crime",-5],[" deserve",-5],[" divers",-5],[" lawyer",-5],[" mayor",-5],[" ready",-5],["
      robbery",-5],[" sirens",-5],[" sketch",-5],[" started",-5],[" witness",-5]]}'
    headers: {}
    method: POST
    uri: http://localhost:9/v1/chat/completions
  response:
    body:
      string: 'data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798213302,"id":"chatcmpl-Abzgq6JQ2styG8WpthxgyinqGIDitmLs","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"How"}}],"created":1798213302,"id":"chatcmpl-Abzgq6JQ2styG8WpthxgyinqGIDitmLs","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" did"}}],"created":1798213302,"id":"chatcmpl-Abzgq6JQ2styG8WpthxgyinqGIDitmLs","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798213302,"id":"chatcmpl-Abzgq6JQ2styG8WpthxgyinqGIDitmLs","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" golf"}}],"created":1798213302,"id":"chatcmpl-Abzgq6JQ2styG8WpthxgyinqGIDitmLs","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" bag"}}],"created":1798213302,"id":"chatcmpl-Abzgq6JQ2styG8WpthxgyinqGIDitmLs","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" get"}}],"created":1798213302,"id":"chatcmpl-Abzgq6JQ2styG8WpthxgyinqGIDitmLs","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" into"}}],"created":1798213302,"id":"chatcmpl-Abzgq6JQ2styG8WpthxgyinqGIDitmLs","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798213302,"id":"chatcmpl-Abzgq6JQ2styG8WpthxgyinqGIDitmLs","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" lim"}}],"created":1798213302,"id":"chatcmpl-Abzgq6JQ2styG8WpthxgyinqGIDitmLs","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"bo"}}],"created":1798213302,"id":"chatcmpl-Abzgq6JQ2styG8WpthxgyinqGIDitmLs","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" contest"}}],"created":1798213302,"id":"chatcmpl-Abzgq6JQ2styG8WpthxgyinqGIDitmLs","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"?"}}],"created":1798213302,"id":"chatcmpl-Abzgq6JQ2styG8WpthxgyinqGIDitmLs","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798213302,"id":"chatcmpl-Abzgq6JQ2styG8WpthxgyinqGIDitmLs","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[],"created":1798213302,"id":"chatcmpl-Abzgq6JQ2styG8WpthxgyinqGIDitmLs","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":13,"prompt_tokens":34,"total_tokens":47,"prompt_tokens_details":{"cached_tokens":5}},"timings":{"cache_n":5,"prompt_n":29,"prompt_ms":407.017,"prompt_per_token_ms":14.035068965517242,"prompt_per_second":71.25009520486859,"predicted_n":13,"predicted_ms":642.06,"predicted_per_token_ms":53.504999999999995,"predicted_per_second":18.689842070834505}}


        data: [DONE]


        '
    headers:
      content-type:
      - text/event-stream
    status:
      code: 200
      message: OK
- request:
    body: '{"model":"SmolLM2-360M-Instruct+threes","messages":[{"role":"system","content":"graves
      callback Why"},{"role":"user","content":"Earlier: [the golf bag]\nAlex: [the
      limbo contest]"}],"max_tokens":40,"temperature":0.3,"stream":true,"stream_options":{"include_usage":true},"logit_bias":[["
      crime",-5],[" deserve",-5],[" divers",-5],[" lawyer",-5],[" mayor",-5],[" ready",-5],["
      robbery",-5],[" sirens",-5],[" sketch",-5],[" started",-5],[" witness",-5]]}'
    headers: {}
    method: POST
    uri: http://localhost:9/v1/chat/completions
  response:
    body:
      string: 'data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798213303,"id":"chatcmpl-MqlnWPJ4mNg60FRC7jGkTwERDvGOnDmK","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Why"}}],"created":1798213303,"id":"chatcmpl-MqlnWPJ4mNg60FRC7jGkTwERDvGOnDmK","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" did"}}],"created":1798213303,"id":"chatcmpl-MqlnWPJ4mNg60FRC7jGkTwERDvGOnDmK","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" my"}}],"created":1798213303,"id":"chatcmpl-MqlnWPJ4mNg60FRC7jGkTwERDvGOnDmK","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" sniff"}}],"created":1798213303,"id":"chatcmpl-MqlnWPJ4mNg60FRC7jGkTwERDvGOnDmK","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"er"}}],"created":1798213303,"id":"chatcmpl-MqlnWPJ4mNg60FRC7jGkTwERDvGOnDmK","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" dog"}}],"created":1798213303,"id":"chatcmpl-MqlnWPJ4mNg60FRC7jGkTwERDvGOnDmK","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" find"}}],"created":1798213303,"id":"chatcmpl-MqlnWPJ4mNg60FRC7jGkTwERDvGOnDmK","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798213303,"id":"chatcmpl-MqlnWPJ4mNg60FRC7jGkTwERDvGOnDmK","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" golf"}}],"created":1798213303,"id":"chatcmpl-MqlnWPJ4mNg60FRC7jGkTwERDvGOnDmK","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" bag"}}],"created":1798213303,"id":"chatcmpl-MqlnWPJ4mNg60FRC7jGkTwERDvGOnDmK","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" in"}}],"created":1798213303,"id":"chatcmpl-MqlnWPJ4mNg60FRC7jGkTwERDvGOnDmK","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798213303,"id":"chatcmpl-MqlnWPJ4mNg60FRC7jGkTwERDvGOnDmK","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" lim"}}],"created":1798213303,"id":"chatcmpl-MqlnWPJ4mNg60FRC7jGkTwERDvGOnDmK","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"bo"}}],"created":1798213303,"id":"chatcmpl-MqlnWPJ4mNg60FRC7jGkTwERDvGOnDmK","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" contest"}}],"created":1798213303,"id":"chatcmpl-MqlnWPJ4mNg60FRC7jGkTwERDvGOnDmK","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"?"}}],"created":1798213304,"id":"chatcmpl-MqlnWPJ4mNg60FRC7jGkTwERDvGOnDmK","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798213304,"id":"chatcmpl-MqlnWPJ4mNg60FRC7jGkTwERDvGOnDmK","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[],"created":1798213304,"id":"chatcmpl-MqlnWPJ4mNg60FRC7jGkTwERDvGOnDmK","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":17,"prompt_tokens":34,"total_tokens":51,"prompt_tokens_details":{"cached_tokens":6}},"timings":{"cache_n":6,"prompt_n":28,"prompt_ms":453.542,"prompt_per_token_ms":16.19792857142857,"prompt_per_second":61.7362890316663,"predicted_n":17,"predicted_ms":807.478,"predicted_per_token_ms":50.467375,"predicted_per_second":19.81478133150377}}


        data: [DONE]


        '
    headers:
      content-type:
      - text/event-stream
    status:
      code: 200
      message: OK
version: 1
