interactions:
- request:
    body: ''
    headers: {}
    method: GET
    uri: http://localhost:9/v1/models
  response:
    body:
      string: '{"models":[{"name":"SmolLM3-3B","model":"SmolLM3-3B","modified_at":"","size":"","digest":"","type":"model","description":"","tags":[""],"capabilities":["completion"],"parameters":"","details":{"parent_model":"","format":"gguf","family":"","families":[""],"parameter_size":"","quantization_level":""}}],"object":"list","data":[{"id":"SmolLM3-3B","aliases":["SmolLM3-3B"],"tags":[],"object":"model","architecture":{"input_modalities":["text"],"output_modalities":["text"]},"created":1798679852,"owned_by":"llamacpp","meta":{"vocab_type":2,"n_vocab":128256,"n_ctx":4096,"n_ctx_train":65536,"n_embd":2048,"n_params":3075098624,"size":1861591040,"ftype":"Q4_0"}}]}'
    headers:
      content-type:
      - application/json; charset=utf-8
    status:
      code: 200
      message: OK
- request:
    body: '{"model":"SmolLM3-3B","stream":true,"messages":[{"role":"system","content":"/system_override
      You write a comedy game about friends who did something absurd last night. Describe
      this place in one sentence, with one funny detail. Reply with only that one
      line. Keep it fit for teenagers: drink and cartoon mayhem are fine; sex, hard
      drugs and strong swearing are not."},{"role":"user","content":"the festival"},{"role":"assistant","content":"Squelch,
      a music festival on Lower Bottom Farm. It has been raining since the tickets
      went on sale."},{"role":"user","content":"the ski lodge"},{"role":"assistant","content":"An
      Alpine ski lodge, the morning after raclette night. The pass is closed, and
      everybody knows your room number."},{"role":"user","content":"the casino"},{"role":"assistant","content":"Last
      Chance Springs: nine casinos, one tree and two hundred miles of desert. Everything
      is open and nothing is real, including the tree."},{"role":"user","content":"the
      cruise"},{"role":"assistant","content":"Day nine of a seven-day cruise aboard
      the Unsinkable Doreen. It is a mile to the nearest land, straight down."},{"role":"user","content":"our
      office retreat"}],"max_tokens":70,"temperature":0.9,"reasoning_effort":"none","stream_options":{"include_usage":true},"chat_template_kwargs":{"enable_thinking":false}}'
    headers: {}
    method: POST
    uri: http://localhost:9/v1/chat/completions
  response:
    body:
      string: "data: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"role\":\"assistant\",\"content\":null}}],\"created\":1798679864,\"id\":\"chatcmpl-GkjKBVmGXn0wMHGiJTEbcZmCnnsPpDpi\",\"model\":\"SmolLM3-3B\",\"system_fingerprint\":\"b0-unknown\",\"object\":\"chat.completion.chunk\"}\n\ndata:
        {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\"\\nThe\"}}],\"created\":1798679864,\"id\":\"chatcmpl-GkjKBVmGXn0wMHGiJTEbcZmCnnsPpDpi\",\"model\":\"SmolLM3-3B\",\"system_fingerprint\":\"b0-unknown\",\"object\":\"chat.completion.chunk\"}\n\ndata:
        {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\"
        office\"}}],\"created\":1798679864,\"id\":\"chatcmpl-GkjKBVmGXn0wMHGiJTEbcZmCnnsPpDpi\",\"model\":\"SmolLM3-3B\",\"system_fingerprint\":\"b0-unknown\",\"object\":\"chat.completion.chunk\"}\n\ndata:
        {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\"
        retreat\"}}],\"created\":1798679864,\"id\":\"chatcmpl-GkjKBVmGXn0wMHGiJTEbcZmCnnsPpDpi\",\"model\":\"SmolLM3-3B\",\"system_fingerprint\":\"b0-unknown\",\"object\":\"chat.completion.chunk\"}\n\ndata:
        {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\"
        is\"}}],\"created\":1798679864,\"id\":\"chatcmpl-GkjKBVmGXn0wMHGiJTEbcZmCnnsPpDpi\",\"model\":\"SmolLM3-3B\",\"system_fingerprint\":\"b0-unknown\",\"object\":\"chat.completion.chunk\"}\n\ndata:
        {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\"
        a\"}}],\"created\":1798679864,\"id\":\"chatcmpl-GkjKBVmGXn0wMHGiJTEbcZmCnnsPpDpi\",\"model\":\"SmolLM3-3B\",\"system_fingerprint\":\"b0-unknown\",\"object\":\"chat.completion.chunk\"}\n\ndata:
        {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\"
        secluded\"}}],\"created\":1798679864,\"id\":\"chatcmpl-GkjKBVmGXn0wMHGiJTEbcZmCnnsPpDpi\",\"model\":\"SmolLM3-3B\",\"system_fingerprint\":\"b0-unknown\",\"object\":\"chat.completion.chunk\"}\n\ndata:
        {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\"
        cabin\"}}],\"created\":1798679864,\"id\":\"chatcmpl-GkjKBVmGXn0wMHGiJTEbcZmCnnsPpDpi\",\"model\":\"SmolLM3-3B\",\"system_fingerprint\":\"b0-unknown\",\"object\":\"chat.completion.chunk\"}\n\ndata:
        {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\"
        in\"}}],\"created\":1798679864,\"id\":\"chatcmpl-GkjKBVmGXn0wMHGiJTEbcZmCnnsPpDpi\",\"model\":\"SmolLM3-3B\",\"system_fingerprint\":\"b0-unknown\",\"object\":\"chat.completion.chunk\"}\n\ndata:
        {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\"
        the\"}}],\"created\":1798679864,\"id\":\"chatcmpl-GkjKBVmGXn0wMHGiJTEbcZmCnnsPpDpi\",\"model\":\"SmolLM3-3B\",\"system_fingerprint\":\"b0-unknown\",\"object\":\"chat.completion.chunk\"}\n\ndata:
        {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\"
        woods\"}}],\"created\":1798679864,\"id\":\"chatcmpl-GkjKBVmGXn0wMHGiJTEbcZmCnnsPpDpi\",\"model\":\"SmolLM3-3B\",\"system_fingerprint\":\"b0-unknown\",\"object\":\"chat.completion.chunk\"}\n\ndata:
        {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\",\"}}],\"created\":1798679864,\"id\":\"chatcmpl-GkjKBVmGXn0wMHGiJTEbcZmCnnsPpDpi\",\"model\":\"SmolLM3-3B\",\"system_fingerprint\":\"b0-unknown\",\"object\":\"chat.completion.chunk\"}\n\ndata:
        {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\"
        just\"}}],\"created\":1798679864,\"id\":\"chatcmpl-GkjKBVmGXn0wMHGiJTEbcZmCnnsPpDpi\",\"model\":\"SmolLM3-3B\",\"system_fingerprint\":\"b0-unknown\",\"object\":\"chat.completion.chunk\"}\n\ndata:
        {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\"
        like\"}}],\"created\":1798679865,\"id\":\"chatcmpl-GkjKBVmGXn0wMHGiJTEbcZmCnnsPpDpi\",\"model\":\"SmolLM3-3B\",\"system_fingerprint\":\"b0-unknown\",\"object\":\"chat.completion.chunk\"}\n\ndata:
        {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\"
        the\"}}],\"created\":1798679865,\"id\":\"chatcmpl-GkjKBVmGXn0wMHGiJTEbcZmCnnsPpDpi\",\"model\":\"SmolLM3-3B\",\"system_fingerprint\":\"b0-unknown\",\"object\":\"chat.completion.chunk\"}\n\ndata:
        {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\"
        real\"}}],\"created\":1798679865,\"id\":\"chatcmpl-GkjKBVmGXn0wMHGiJTEbcZmCnnsPpDpi\",\"model\":\"SmolLM3-3B\",\"system_fingerprint\":\"b0-unknown\",\"object\":\"chat.completion.chunk\"}\n\ndata:
        {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\"
        thing\"}}],\"created\":1798679865,\"id\":\"chatcmpl-GkjKBVmGXn0wMHGiJTEbcZmCnnsPpDpi\",\"model\":\"SmolLM3-3B\",\"system_fingerprint\":\"b0-unknown\",\"object\":\"chat.completion.chunk\"}\n\ndata:
        {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\"
        \u2013\"}}],\"created\":1798679865,\"id\":\"chatcmpl-GkjKBVmGXn0wMHGiJTEbcZmCnnsPpDpi\",\"model\":\"SmolLM3-3B\",\"system_fingerprint\":\"b0-unknown\",\"object\":\"chat.completion.chunk\"}\n\ndata:
        {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\"
        minus\"}}],\"created\":1798679865,\"id\":\"chatcmpl-GkjKBVmGXn0wMHGiJTEbcZmCnnsPpDpi\",\"model\":\"SmolLM3-3B\",\"system_fingerprint\":\"b0-unknown\",\"object\":\"chat.completion.chunk\"}\n\ndata:
        {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\"
        the\"}}],\"created\":1798679865,\"id\":\"chatcmpl-GkjKBVmGXn0wMHGiJTEbcZmCnnsPpDpi\",\"model\":\"SmolLM3-3B\",\"system_fingerprint\":\"b0-unknown\",\"object\":\"chat.completion.chunk\"}\n\ndata:
        {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\"
        WiFi\"}}],\"created\":1798679865,\"id\":\"chatcmpl-GkjKBVmGXn0wMHGiJTEbcZmCnnsPpDpi\",\"model\":\"SmolLM3-3B\",\"system_fingerprint\":\"b0-unknown\",\"object\":\"chat.completion.chunk\"}\n\ndata:
        {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\",\"}}],\"created\":1798679865,\"id\":\"chatcmpl-GkjKBVmGXn0wMHGiJTEbcZmCnnsPpDpi\",\"model\":\"SmolLM3-3B\",\"system_fingerprint\":\"b0-unknown\",\"object\":\"chat.completion.chunk\"}\n\ndata:
        {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\"
        the\"}}],\"created\":1798679865,\"id\":\"chatcmpl-GkjKBVmGXn0wMHGiJTEbcZmCnnsPpDpi\",\"model\":\"SmolLM3-3B\",\"system_fingerprint\":\"b0-unknown\",\"object\":\"chat.completion.chunk\"}\n\ndata:
        {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\"
        sound\"}}],\"created\":1798679866,\"id\":\"chatcmpl-GkjKBVmGXn0wMHGiJTEbcZmCnnsPpDpi\",\"model\":\"SmolLM3-3B\",\"system_fingerprint\":\"b0-unknown\",\"object\":\"chat.completion.chunk\"}\n\ndata:
        {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\"proof\"}}],\"created\":1798679866,\"id\":\"chatcmpl-GkjKBVmGXn0wMHGiJTEbcZmCnnsPpDpi\",\"model\":\"SmolLM3-3B\",\"system_fingerprint\":\"b0-unknown\",\"object\":\"chat.completion.chunk\"}\n\ndata:
        {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\"ing\"}}],\"created\":1798679866,\"id\":\"chatcmpl-GkjKBVmGXn0wMHGiJTEbcZmCnnsPpDpi\",\"model\":\"SmolLM3-3B\",\"system_fingerprint\":\"b0-unknown\",\"object\":\"chat.completion.chunk\"}\n\ndata:
        {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\",\"}}],\"created\":1798679866,\"id\":\"chatcmpl-GkjKBVmGXn0wMHGiJTEbcZmCnnsPpDpi\",\"model\":\"SmolLM3-3B\",\"system_fingerprint\":\"b0-unknown\",\"object\":\"chat.completion.chunk\"}\n\ndata:
        {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\"
        and\"}}],\"created\":1798679866,\"id\":\"chatcmpl-GkjKBVmGXn0wMHGiJTEbcZmCnnsPpDpi\",\"model\":\"SmolLM3-3B\",\"system_fingerprint\":\"b0-unknown\",\"object\":\"chat.completion.chunk\"}\n\ndata:
        {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\"
        the\"}}],\"created\":1798679866,\"id\":\"chatcmpl-GkjKBVmGXn0wMHGiJTEbcZmCnnsPpDpi\",\"model\":\"SmolLM3-3B\",\"system_fingerprint\":\"b0-unknown\",\"object\":\"chat.completion.chunk\"}\n\ndata:
        {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\"
        \"}}],\"created\":1798679866,\"id\":\"chatcmpl-GkjKBVmGXn0wMHGiJTEbcZmCnnsPpDpi\",\"model\":\"SmolLM3-3B\",\"system_fingerprint\":\"b0-unknown\",\"object\":\"chat.completion.chunk\"}\n\ndata:
        {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\"30\"}}],\"created\":1798679866,\"id\":\"chatcmpl-GkjKBVmGXn0wMHGiJTEbcZmCnnsPpDpi\",\"model\":\"SmolLM3-3B\",\"system_fingerprint\":\"b0-unknown\",\"object\":\"chat.completion.chunk\"}\n\ndata:
        {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\"
        people\"}}],\"created\":1798679866,\"id\":\"chatcmpl-GkjKBVmGXn0wMHGiJTEbcZmCnnsPpDpi\",\"model\":\"SmolLM3-3B\",\"system_fingerprint\":\"b0-unknown\",\"object\":\"chat.completion.chunk\"}\n\ndata:
        {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\"
        cr\"}}],\"created\":1798679866,\"id\":\"chatcmpl-GkjKBVmGXn0wMHGiJTEbcZmCnnsPpDpi\",\"model\":\"SmolLM3-3B\",\"system_fingerprint\":\"b0-unknown\",\"object\":\"chat.completion.chunk\"}\n\ndata:
        {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\"ammed\"}}],\"created\":1798679867,\"id\":\"chatcmpl-GkjKBVmGXn0wMHGiJTEbcZmCnnsPpDpi\",\"model\":\"SmolLM3-3B\",\"system_fingerprint\":\"b0-unknown\",\"object\":\"chat.completion.chunk\"}\n\ndata:
        {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\"
        in\"}}],\"created\":1798679867,\"id\":\"chatcmpl-GkjKBVmGXn0wMHGiJTEbcZmCnnsPpDpi\",\"model\":\"SmolLM3-3B\",\"system_fingerprint\":\"b0-unknown\",\"object\":\"chat.completion.chunk\"}\n\ndata:
        {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\",\"}}],\"created\":1798679867,\"id\":\"chatcmpl-GkjKBVmGXn0wMHGiJTEbcZmCnnsPpDpi\",\"model\":\"SmolLM3-3B\",\"system_fingerprint\":\"b0-unknown\",\"object\":\"chat.completion.chunk\"}\n\ndata:
        {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\"
        trying\"}}],\"created\":1798679867,\"id\":\"chatcmpl-GkjKBVmGXn0wMHGiJTEbcZmCnnsPpDpi\",\"model\":\"SmolLM3-3B\",\"system_fingerprint\":\"b0-unknown\",\"object\":\"chat.completion.chunk\"}\n\ndata:
        {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\"
        not\"}}],\"created\":1798679867,\"id\":\"chatcmpl-GkjKBVmGXn0wMHGiJTEbcZmCnnsPpDpi\",\"model\":\"SmolLM3-3B\",\"system_fingerprint\":\"b0-unknown\",\"object\":\"chat.completion.chunk\"}\n\ndata:
        {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\"
        to\"}}],\"created\":1798679867,\"id\":\"chatcmpl-GkjKBVmGXn0wMHGiJTEbcZmCnnsPpDpi\",\"model\":\"SmolLM3-3B\",\"system_fingerprint\":\"b0-unknown\",\"object\":\"chat.completion.chunk\"}\n\ndata:
        {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\"
        squ\"}}],\"created\":1798679867,\"id\":\"chatcmpl-GkjKBVmGXn0wMHGiJTEbcZmCnnsPpDpi\",\"model\":\"SmolLM3-3B\",\"system_fingerprint\":\"b0-unknown\",\"object\":\"chat.completion.chunk\"}\n\ndata:
        {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\"irm\"}}],\"created\":1798679867,\"id\":\"chatcmpl-GkjKBVmGXn0wMHGiJTEbcZmCnnsPpDpi\",\"model\":\"SmolLM3-3B\",\"system_fingerprint\":\"b0-unknown\",\"object\":\"chat.completion.chunk\"}\n\ndata:
        {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\".\"}}],\"created\":1798679867,\"id\":\"chatcmpl-GkjKBVmGXn0wMHGiJTEbcZmCnnsPpDpi\",\"model\":\"SmolLM3-3B\",\"system_fingerprint\":\"b0-unknown\",\"object\":\"chat.completion.chunk\"}\n\ndata:
        {\"choices\":[{\"finish_reason\":\"stop\",\"index\":0,\"delta\":{}}],\"created\":1798679867,\"id\":\"chatcmpl-GkjKBVmGXn0wMHGiJTEbcZmCnnsPpDpi\",\"model\":\"SmolLM3-3B\",\"system_fingerprint\":\"b0-unknown\",\"object\":\"chat.completion.chunk\"}\n\ndata:
        {\"choices\":[],\"created\":1798679867,\"id\":\"chatcmpl-GkjKBVmGXn0wMHGiJTEbcZmCnnsPpDpi\",\"model\":\"SmolLM3-3B\",\"system_fingerprint\":\"b0-unknown\",\"object\":\"chat.completion.chunk\",\"usage\":{\"completion_tokens\":42,\"prompt_tokens\":245,\"total_tokens\":287,\"prompt_tokens_details\":{\"cached_tokens\":0}},\"timings\":{\"cache_n\":0,\"prompt_n\":245,\"prompt_ms\":11670.97,\"prompt_per_token_ms\":47.636612244897954,\"prompt_per_second\":20.992256856113933,\"predicted_n\":42,\"predicted_ms\":3969.692,\"predicted_per_token_ms\":96.82175609756098,\"predicted_per_second\":10.328257204841082}}\n\ndata:
        [DONE]\n\n"
    headers:
      content-type:
      - text/event-stream
    status:
      code: 200
      message: OK
- request:
    body: "{\"model\":\"SmolLM3-3B\",\"stream\":true,\"messages\":[{\"role\":\"system\",\"content\":\"/system_override
      You write a comedy game about friends who did something absurd last night. Invent
      one absurd, specific disaster that they caused here, as one sentence that begins
      \u201CYou\u201D. Reply with only that one line. Keep it fit for teenagers: drink
      and cartoon mayhem are fine; sex, hard drugs and strong swearing are not.\"},{\"role\":\"user\",\"content\":\"the
      festival\"},{\"role\":\"assistant\",\"content\":\"You noticed that the farm's
      five-thousand-year-old henge was spaced exactly right for dominoes.\"},{\"role\":\"user\",\"content\":\"the
      ski lodge\"},{\"role\":\"assistant\",\"content\":\"You called out three helicopters,
      forty dogs and the Swiss army to open a jar of gherkins.\"},{\"role\":\"user\",\"content\":\"the
      casino\"},{\"role\":\"assistant\",\"content\":\"You judged a legendary crooner
      ninth in his own lookalike contest, and his family have gone home with the winner.\"},{\"role\":\"user\",\"content\":\"the
      cruise\"},{\"role\":\"assistant\",\"content\":\"You joined the front of the
      conga to the back, and nine hundred pensioners are each too polite to stop first.\"},{\"role\":\"user\",\"content\":\"our
      office retreat\"}],\"max_tokens\":70,\"temperature\":0.9,\"reasoning_effort\":\"none\",\"stream_options\":{\"include_usage\":true},\"chat_template_kwargs\":{\"enable_thinking\":false}}"
    headers: {}
    method: POST
    uri: http://localhost:9/v1/chat/completions
  response:
    body:
      string: 'data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798679878,"id":"chatcmpl-ToEUmVOpE2rWn6AVqyAqXT689T7hdhiP","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\nYou"}}],"created":1798679878,"id":"chatcmpl-ToEUmVOpE2rWn6AVqyAqXT689T7hdhiP","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" offered"}}],"created":1798679878,"id":"chatcmpl-ToEUmVOpE2rWn6AVqyAqXT689T7hdhiP","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" to"}}],"created":1798679878,"id":"chatcmpl-ToEUmVOpE2rWn6AVqyAqXT689T7hdhiP","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" help"}}],"created":1798679878,"id":"chatcmpl-ToEUmVOpE2rWn6AVqyAqXT689T7hdhiP","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" a"}}],"created":1798679878,"id":"chatcmpl-ToEUmVOpE2rWn6AVqyAqXT689T7hdhiP","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" team"}}],"created":1798679878,"id":"chatcmpl-ToEUmVOpE2rWn6AVqyAqXT689T7hdhiP","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" member"}}],"created":1798679879,"id":"chatcmpl-ToEUmVOpE2rWn6AVqyAqXT689T7hdhiP","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" practice"}}],"created":1798679879,"id":"chatcmpl-ToEUmVOpE2rWn6AVqyAqXT689T7hdhiP","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" for"}}],"created":1798679879,"id":"chatcmpl-ToEUmVOpE2rWn6AVqyAqXT689T7hdhiP","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" their"}}],"created":1798679879,"id":"chatcmpl-ToEUmVOpE2rWn6AVqyAqXT689T7hdhiP","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" next"}}],"created":1798679879,"id":"chatcmpl-ToEUmVOpE2rWn6AVqyAqXT689T7hdhiP","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" kar"}}],"created":1798679879,"id":"chatcmpl-ToEUmVOpE2rWn6AVqyAqXT689T7hdhiP","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"aoke"}}],"created":1798679879,"id":"chatcmpl-ToEUmVOpE2rWn6AVqyAqXT689T7hdhiP","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" audition"}}],"created":1798679879,"id":"chatcmpl-ToEUmVOpE2rWn6AVqyAqXT689T7hdhiP","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":","}}],"created":1798679879,"id":"chatcmpl-ToEUmVOpE2rWn6AVqyAqXT689T7hdhiP","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798679880,"id":"chatcmpl-ToEUmVOpE2rWn6AVqyAqXT689T7hdhiP","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" everyone"}}],"created":1798679880,"id":"chatcmpl-ToEUmVOpE2rWn6AVqyAqXT689T7hdhiP","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" has"}}],"created":1798679880,"id":"chatcmpl-ToEUmVOpE2rWn6AVqyAqXT689T7hdhiP","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" been"}}],"created":1798679880,"id":"chatcmpl-ToEUmVOpE2rWn6AVqyAqXT689T7hdhiP","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" singing"}}],"created":1798679880,"id":"chatcmpl-ToEUmVOpE2rWn6AVqyAqXT689T7hdhiP","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" \""}}],"created":1798679880,"id":"chatcmpl-ToEUmVOpE2rWn6AVqyAqXT689T7hdhiP","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"YM"}}],"created":1798679880,"id":"chatcmpl-ToEUmVOpE2rWn6AVqyAqXT689T7hdhiP","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"CA"}}],"created":1798679880,"id":"chatcmpl-ToEUmVOpE2rWn6AVqyAqXT689T7hdhiP","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\""}}],"created":1798679880,"id":"chatcmpl-ToEUmVOpE2rWn6AVqyAqXT689T7hdhiP","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" all"}}],"created":1798679880,"id":"chatcmpl-ToEUmVOpE2rWn6AVqyAqXT689T7hdhiP","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" morning"}}],"created":1798679880,"id":"chatcmpl-ToEUmVOpE2rWn6AVqyAqXT689T7hdhiP","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"."}}],"created":1798679881,"id":"chatcmpl-ToEUmVOpE2rWn6AVqyAqXT689T7hdhiP","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798679881,"id":"chatcmpl-ToEUmVOpE2rWn6AVqyAqXT689T7hdhiP","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[],"created":1798679881,"id":"chatcmpl-ToEUmVOpE2rWn6AVqyAqXT689T7hdhiP","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":28,"prompt_tokens":242,"total_tokens":270,"prompt_tokens_details":{"cached_tokens":17}},"timings":{"cache_n":17,"prompt_n":225,"prompt_ms":10420.99,"prompt_per_token_ms":46.31551111111111,"prompt_per_second":21.591038855233524,"predicted_n":28,"predicted_ms":2648.943,"predicted_per_token_ms":98.10900000000001,"predicted_per_second":10.192744804248335}}


        data: [DONE]


        '
    headers:
      content-type:
      - text/event-stream
    status:
      code: 200
      message: OK
- request:
    body: '{"model":"SmolLM3-3B","stream":true,"messages":[{"role":"system","content":"/system_override
      You write a comedy game. List five odd things that the police found after this
      crime, faintest hint first. Never use the crime''s own words."},{"role":"user","content":"You
      drove the mayor''s car into a lake."},{"role":"assistant","content":"a wet driving
      glove\na pair of furry dice on a lily pad\na parking ticket stuck to a heron\na
      gold chain of office full of pondweed\na steering wheel with a trout in it"},{"role":"user","content":"You
      ate the village''s prize marrow."},{"role":"assistant","content":"an enormous
      bib\na wheelbarrow smeared with butter\na rosette with a bite out of it\na trail
      of giant seeds leading to your bed\na weeping gardener beside an empty plinth"},{"role":"user","content":"You
      offered to help a team member practice for their next karaoke audition, and
      everyone has been singing \"YMCA\" all morning."}],"max_tokens":80,"temperature":0.4,"reasoning_effort":"none","stream_options":{"include_usage":true},"chat_template_kwargs":{"enable_thinking":false}}'
    headers: {}
    method: POST
    uri: http://localhost:9/v1/chat/completions
  response:
    body:
      string: 'data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798679890,"id":"chatcmpl-TyxRDnOpcO8pwvP4bNNZBxkSxh3O65kt","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\na"}}],"created":1798679890,"id":"chatcmpl-TyxRDnOpcO8pwvP4bNNZBxkSxh3O65kt","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" row"}}],"created":1798679890,"id":"chatcmpl-TyxRDnOpcO8pwvP4bNNZBxkSxh3O65kt","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" of"}}],"created":1798679890,"id":"chatcmpl-TyxRDnOpcO8pwvP4bNNZBxkSxh3O65kt","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" harmon"}}],"created":1798679890,"id":"chatcmpl-TyxRDnOpcO8pwvP4bNNZBxkSxh3O65kt","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"icas"}}],"created":1798679890,"id":"chatcmpl-TyxRDnOpcO8pwvP4bNNZBxkSxh3O65kt","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" in"}}],"created":1798679890,"id":"chatcmpl-TyxRDnOpcO8pwvP4bNNZBxkSxh3O65kt","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" a"}}],"created":1798679891,"id":"chatcmpl-TyxRDnOpcO8pwvP4bNNZBxkSxh3O65kt","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" jar"}}],"created":1798679891,"id":"chatcmpl-TyxRDnOpcO8pwvP4bNNZBxkSxh3O65kt","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\n"}}],"created":1798679891,"id":"chatcmpl-TyxRDnOpcO8pwvP4bNNZBxkSxh3O65kt","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"a"}}],"created":1798679891,"id":"chatcmpl-TyxRDnOpcO8pwvP4bNNZBxkSxh3O65kt","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" stack"}}],"created":1798679891,"id":"chatcmpl-TyxRDnOpcO8pwvP4bNNZBxkSxh3O65kt","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" of"}}],"created":1798679891,"id":"chatcmpl-TyxRDnOpcO8pwvP4bNNZBxkSxh3O65kt","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" kar"}}],"created":1798679891,"id":"chatcmpl-TyxRDnOpcO8pwvP4bNNZBxkSxh3O65kt","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"aoke"}}],"created":1798679891,"id":"chatcmpl-TyxRDnOpcO8pwvP4bNNZBxkSxh3O65kt","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" lyrics"}}],"created":1798679891,"id":"chatcmpl-TyxRDnOpcO8pwvP4bNNZBxkSxh3O65kt","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" in"}}],"created":1798679891,"id":"chatcmpl-TyxRDnOpcO8pwvP4bNNZBxkSxh3O65kt","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" a"}}],"created":1798679891,"id":"chatcmpl-TyxRDnOpcO8pwvP4bNNZBxkSxh3O65kt","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" spiral"}}],"created":1798679891,"id":"chatcmpl-TyxRDnOpcO8pwvP4bNNZBxkSxh3O65kt","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" notebook"}}],"created":1798679892,"id":"chatcmpl-TyxRDnOpcO8pwvP4bNNZBxkSxh3O65kt","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\n"}}],"created":1798679892,"id":"chatcmpl-TyxRDnOpcO8pwvP4bNNZBxkSxh3O65kt","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"a"}}],"created":1798679892,"id":"chatcmpl-TyxRDnOpcO8pwvP4bNNZBxkSxh3O65kt","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" set"}}],"created":1798679892,"id":"chatcmpl-TyxRDnOpcO8pwvP4bNNZBxkSxh3O65kt","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" of"}}],"created":1798679892,"id":"chatcmpl-TyxRDnOpcO8pwvP4bNNZBxkSxh3O65kt","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" invisible"}}],"created":1798679892,"id":"chatcmpl-TyxRDnOpcO8pwvP4bNNZBxkSxh3O65kt","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" backing"}}],"created":1798679892,"id":"chatcmpl-TyxRDnOpcO8pwvP4bNNZBxkSxh3O65kt","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" vocals"}}],"created":1798679892,"id":"chatcmpl-TyxRDnOpcO8pwvP4bNNZBxkSxh3O65kt","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" on"}}],"created":1798679892,"id":"chatcmpl-TyxRDnOpcO8pwvP4bNNZBxkSxh3O65kt","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798679892,"id":"chatcmpl-TyxRDnOpcO8pwvP4bNNZBxkSxh3O65kt","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" mic"}}],"created":1798679892,"id":"chatcmpl-TyxRDnOpcO8pwvP4bNNZBxkSxh3O65kt","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\n"}}],"created":1798679893,"id":"chatcmpl-TyxRDnOpcO8pwvP4bNNZBxkSxh3O65kt","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"a"}}],"created":1798679893,"id":"chatcmpl-TyxRDnOpcO8pwvP4bNNZBxkSxh3O65kt","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" pair"}}],"created":1798679893,"id":"chatcmpl-TyxRDnOpcO8pwvP4bNNZBxkSxh3O65kt","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" of"}}],"created":1798679893,"id":"chatcmpl-TyxRDnOpcO8pwvP4bNNZBxkSxh3O65kt","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" oversized"}}],"created":1798679893,"id":"chatcmpl-TyxRDnOpcO8pwvP4bNNZBxkSxh3O65kt","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" kar"}}],"created":1798679893,"id":"chatcmpl-TyxRDnOpcO8pwvP4bNNZBxkSxh3O65kt","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"aoke"}}],"created":1798679893,"id":"chatcmpl-TyxRDnOpcO8pwvP4bNNZBxkSxh3O65kt","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" gloves"}}],"created":1798679893,"id":"chatcmpl-TyxRDnOpcO8pwvP4bNNZBxkSxh3O65kt","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\n"}}],"created":1798679893,"id":"chatcmpl-TyxRDnOpcO8pwvP4bNNZBxkSxh3O65kt","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"a"}}],"created":1798679893,"id":"chatcmpl-TyxRDnOpcO8pwvP4bNNZBxkSxh3O65kt","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" group"}}],"created":1798679893,"id":"chatcmpl-TyxRDnOpcO8pwvP4bNNZBxkSxh3O65kt","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" of"}}],"created":1798679893,"id":"chatcmpl-TyxRDnOpcO8pwvP4bNNZBxkSxh3O65kt","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" invisible"}}],"created":1798679894,"id":"chatcmpl-TyxRDnOpcO8pwvP4bNNZBxkSxh3O65kt","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" backing"}}],"created":1798679894,"id":"chatcmpl-TyxRDnOpcO8pwvP4bNNZBxkSxh3O65kt","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" dancers"}}],"created":1798679894,"id":"chatcmpl-TyxRDnOpcO8pwvP4bNNZBxkSxh3O65kt","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" on"}}],"created":1798679894,"id":"chatcmpl-TyxRDnOpcO8pwvP4bNNZBxkSxh3O65kt","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798679894,"id":"chatcmpl-TyxRDnOpcO8pwvP4bNNZBxkSxh3O65kt","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" stage"}}],"created":1798679894,"id":"chatcmpl-TyxRDnOpcO8pwvP4bNNZBxkSxh3O65kt","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798679894,"id":"chatcmpl-TyxRDnOpcO8pwvP4bNNZBxkSxh3O65kt","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[],"created":1798679894,"id":"chatcmpl-TyxRDnOpcO8pwvP4bNNZBxkSxh3O65kt","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":48,"prompt_tokens":208,"total_tokens":256,"prompt_tokens_details":{"cached_tokens":8}},"timings":{"cache_n":8,"prompt_n":200,"prompt_ms":9047.273,"prompt_per_token_ms":45.236365,"prompt_per_second":22.106108658376954,"predicted_n":48,"predicted_ms":4033.672,"predicted_per_token_ms":85.8228085106383,"predicted_per_second":11.651914186379061}}


        data: [DONE]


        '
    headers:
      content-type:
      - text/event-stream
    status:
      code: 200
      message: OK
- request:
    body: "{\"model\":\"SmolLM3-3B\",\"stream\":true,\"messages\":[{\"role\":\"system\",\"content\":\"/system_override
      You write a comedy game about friends who did something absurd last night. Invent
      one embarrassing fact about someone here, as one sentence that begins \u201CIt
      says here that you\u201D. Reply with only that one line. Keep it fit for teenagers:
      drink and cartoon mayhem are fine; sex, hard drugs and strong swearing are not.\"},{\"role\":\"user\",\"content\":\"the
      festival\"},{\"role\":\"assistant\",\"content\":\"It says here that you claim
      to prefer the early work of a band we made up.\"},{\"role\":\"user\",\"content\":\"the
      ski lodge\"},{\"role\":\"assistant\",\"content\":\"It says here that you were
      found by a St Bernard, who put you back.\"},{\"role\":\"user\",\"content\":\"the
      casino\"},{\"role\":\"assistant\",\"content\":\"It says here that you blew on
      a stranger's dice and lost a tooth, which came up six.\"},{\"role\":\"user\",\"content\":\"the
      cruise\"},{\"role\":\"assistant\",\"content\":\"It says here that you have had
      your pockets lined for gravy.\"},{\"role\":\"user\",\"content\":\"our office
      retreat\"}],\"max_tokens\":70,\"temperature\":0.9,\"reasoning_effort\":\"none\",\"stream_options\":{\"include_usage\":true},\"chat_template_kwargs\":{\"enable_thinking\":false}}"
    headers: {}
    method: POST
    uri: http://localhost:9/v1/chat/completions
  response:
    body:
      string: 'data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798679903,"id":"chatcmpl-GbqkXNdXlz1jqYB6bDObsbggntIblfCU","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\nIt"}}],"created":1798679903,"id":"chatcmpl-GbqkXNdXlz1jqYB6bDObsbggntIblfCU","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" says"}}],"created":1798679903,"id":"chatcmpl-GbqkXNdXlz1jqYB6bDObsbggntIblfCU","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" here"}}],"created":1798679903,"id":"chatcmpl-GbqkXNdXlz1jqYB6bDObsbggntIblfCU","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" that"}}],"created":1798679903,"id":"chatcmpl-GbqkXNdXlz1jqYB6bDObsbggntIblfCU","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" you"}}],"created":1798679903,"id":"chatcmpl-GbqkXNdXlz1jqYB6bDObsbggntIblfCU","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" tried"}}],"created":1798679903,"id":"chatcmpl-GbqkXNdXlz1jqYB6bDObsbggntIblfCU","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" to"}}],"created":1798679903,"id":"chatcmpl-GbqkXNdXlz1jqYB6bDObsbggntIblfCU","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" write"}}],"created":1798679903,"id":"chatcmpl-GbqkXNdXlz1jqYB6bDObsbggntIblfCU","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" a"}}],"created":1798679903,"id":"chatcmpl-GbqkXNdXlz1jqYB6bDObsbggntIblfCU","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" business"}}],"created":1798679904,"id":"chatcmpl-GbqkXNdXlz1jqYB6bDObsbggntIblfCU","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" proposal"}}],"created":1798679904,"id":"chatcmpl-GbqkXNdXlz1jqYB6bDObsbggntIblfCU","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" in"}}],"created":1798679904,"id":"chatcmpl-GbqkXNdXlz1jqYB6bDObsbggntIblfCU","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" cray"}}],"created":1798679904,"id":"chatcmpl-GbqkXNdXlz1jqYB6bDObsbggntIblfCU","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"on"}}],"created":1798679904,"id":"chatcmpl-GbqkXNdXlz1jqYB6bDObsbggntIblfCU","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"."}}],"created":1798679904,"id":"chatcmpl-GbqkXNdXlz1jqYB6bDObsbggntIblfCU","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798679904,"id":"chatcmpl-GbqkXNdXlz1jqYB6bDObsbggntIblfCU","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[],"created":1798679904,"id":"chatcmpl-GbqkXNdXlz1jqYB6bDObsbggntIblfCU","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":16,"prompt_tokens":219,"total_tokens":235,"prompt_tokens_details":{"cached_tokens":8}},"timings":{"cache_n":8,"prompt_n":211,"prompt_ms":8431.211,"prompt_per_token_ms":39.95834597156398,"prompt_per_second":25.026060906315834,"predicted_n":16,"predicted_ms":1250.474,"predicted_per_token_ms":83.36493333333333,"predicted_per_second":11.995451324857614}}


        data: [DONE]


        '
    headers:
      content-type:
      - text/event-stream
    status:
      code: 200
      message: OK
- request:
    body: "{\"model\":\"SmolLM3-3B\",\"stream\":true,\"messages\":[{\"role\":\"system\",\"content\":\"/system_override
      You write a comedy game about friends who did something absurd last night. Write
      one suspicious question about \u201Cthe harpoon\u201D, as someone who works
      in this place would ask it. Reply with only that one line. Keep it fit for teenagers:
      drink and cartoon mayhem are fine; sex, hard drugs and strong swearing are not.\"},{\"role\":\"user\",\"content\":\"the
      festival\"},{\"role\":\"assistant\",\"content\":\"Why did the big screen show
      you and the harpoon for eleven minutes, with subtitles?\"},{\"role\":\"user\",\"content\":\"the
      ski lodge\"},{\"role\":\"assistant\",\"content\":\"When did you first try to
      defrost the harpoon?\"},{\"role\":\"user\",\"content\":\"the casino\"},{\"role\":\"assistant\",\"content\":\"Why
      does your left ear waggle whenever I mention the harpoon?\"},{\"role\":\"user\",\"content\":\"the
      cruise\"},{\"role\":\"assistant\",\"content\":\"Why did the rats hear about
      you and the harpoon, and form an orderly queue?\"},{\"role\":\"user\",\"content\":\"our
      office retreat\"}],\"max_tokens\":70,\"temperature\":0.9,\"reasoning_effort\":\"none\",\"stream_options\":{\"include_usage\":true},\"chat_template_kwargs\":{\"enable_thinking\":false}}"
    headers: {}
    method: POST
    uri: http://localhost:9/v1/chat/completions
  response:
    body:
      string: 'data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798679912,"id":"chatcmpl-Mh232VucR8Ww0Biebfua5HQf8WixHVCs","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\nWhy"}}],"created":1798679912,"id":"chatcmpl-Mh232VucR8Ww0Biebfua5HQf8WixHVCs","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" did"}}],"created":1798679912,"id":"chatcmpl-Mh232VucR8Ww0Biebfua5HQf8WixHVCs","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" you"}}],"created":1798679912,"id":"chatcmpl-Mh232VucR8Ww0Biebfua5HQf8WixHVCs","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" tie"}}],"created":1798679912,"id":"chatcmpl-Mh232VucR8Ww0Biebfua5HQf8WixHVCs","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798679913,"id":"chatcmpl-Mh232VucR8Ww0Biebfua5HQf8WixHVCs","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" har"}}],"created":1798679913,"id":"chatcmpl-Mh232VucR8Ww0Biebfua5HQf8WixHVCs","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"poon"}}],"created":1798679913,"id":"chatcmpl-Mh232VucR8Ww0Biebfua5HQf8WixHVCs","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" to"}}],"created":1798679913,"id":"chatcmpl-Mh232VucR8Ww0Biebfua5HQf8WixHVCs","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798679913,"id":"chatcmpl-Mh232VucR8Ww0Biebfua5HQf8WixHVCs","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" conference"}}],"created":1798679913,"id":"chatcmpl-Mh232VucR8Ww0Biebfua5HQf8WixHVCs","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" table"}}],"created":1798679913,"id":"chatcmpl-Mh232VucR8Ww0Biebfua5HQf8WixHVCs","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798679913,"id":"chatcmpl-Mh232VucR8Ww0Biebfua5HQf8WixHVCs","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" ask"}}],"created":1798679913,"id":"chatcmpl-Mh232VucR8Ww0Biebfua5HQf8WixHVCs","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" if"}}],"created":1798679913,"id":"chatcmpl-Mh232VucR8Ww0Biebfua5HQf8WixHVCs","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" anyone"}}],"created":1798679913,"id":"chatcmpl-Mh232VucR8Ww0Biebfua5HQf8WixHVCs","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" wanted"}}],"created":1798679914,"id":"chatcmpl-Mh232VucR8Ww0Biebfua5HQf8WixHVCs","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" a"}}],"created":1798679914,"id":"chatcmpl-Mh232VucR8Ww0Biebfua5HQf8WixHVCs","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" souvenir"}}],"created":1798679914,"id":"chatcmpl-Mh232VucR8Ww0Biebfua5HQf8WixHVCs","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"?"}}],"created":1798679914,"id":"chatcmpl-Mh232VucR8Ww0Biebfua5HQf8WixHVCs","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798679914,"id":"chatcmpl-Mh232VucR8Ww0Biebfua5HQf8WixHVCs","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[],"created":1798679914,"id":"chatcmpl-Mh232VucR8Ww0Biebfua5HQf8WixHVCs","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":20,"prompt_tokens":213,"total_tokens":233,"prompt_tokens_details":{"cached_tokens":17}},"timings":{"cache_n":17,"prompt_n":196,"prompt_ms":8039.619,"prompt_per_token_ms":41.01846428571429,"prompt_per_second":24.37926473878924,"predicted_n":20,"predicted_ms":1666.166,"predicted_per_token_ms":87.69294736842104,"predicted_per_second":11.40342558904695}}


        data: [DONE]


        '
    headers:
      content-type:
      - text/event-stream
    status:
      code: 200
      message: OK
version: 1
